// The buttons and actions that change the player's settings and save.
import { msg } from '../../sim/message.ts';
import { download } from '../page.ts';
import { writeSave } from '../save/format.ts';
import { SETTING_VALUES, type Settings } from '../save/settings.ts';
import type { Uses } from '../services.ts';
import type { Placeable } from './layout.ts';
import { choice } from './widgets.ts';

const VALUE_NAMES: Readonly<Record<string, string>> = {
  true: msg('On'),
  on: msg('On'),
  false: msg('Off'),
  off: msg('Off'),
  system: msg('As the system'),
  device: msg('When needed'),
};

/** A button that steps through a setting's values. */
export function settingButton(
  { ui, store }: Uses<'ui' | 'store'>,
  name: keyof Settings,
  label: string,
): Placeable {
  const { t } = ui;
  const show = (value: Settings[keyof Settings]): string =>
    typeof value === 'number'
      ? t('{percent}%', { percent: value })
      : t(VALUE_NAMES[`${value}`] ?? '');
  return (rect) =>
    choice<Settings[keyof Settings]>(ui, {
      id: `setting-${name}`,
      label,
      rect,
      values: SETTING_VALUES[name],
      value: store.settings[name],
      isScale: typeof store.settings[name] === 'number',
      show,
      choose(value) {
        store.set(name, value);
        ui.announce(t('{label}: {value}', { label, value: show(value) }));
      },
    });
}

export function toggleMute({ ui, store }: Uses<'ui' | 'store'>): void {
  store.set('muted', !store.settings.muted);
  ui.notify(store.settings.muted ? ui.t('Sound off') : ui.t('Sound on'));
}

export function exportSave({ ui, store, page }: Uses<'ui' | 'store' | 'page'>): void {
  download(page.window, store.fileName, writeSave({ ...store.save, runs: store.runs.export() }, 2));
  ui.notify(ui.t('Look for {file} in your downloads.', { file: store.fileName }));
}
