import { messageOf } from '../../framework/json.ts';
import type { Cabinet } from '../cabinet.ts';
import { chooseFile, download, toggleFullscreen } from '../page.ts';
import { writeSave } from '../save/format.ts';
import { SETTING_VALUES, type Settings } from '../save/settings.ts';
import { mergeImport, readSaveFile, SAVE_FILE_NAME } from '../save/transfer.ts';
import type { Screen } from '../screen.ts';
import { inColumns, type Placeable } from '../ui/layout.ts';
import { iconButton, choice } from '../ui/widgets.ts';
import { controlsScreen } from './controls.ts';
import { pageScreen } from './page.ts';

const VALUE_NAMES: Readonly<Record<string, string>> = {
  true: 'On',
  on: 'On',
  false: 'Off',
  off: 'Off',
  system: 'As the system',
  device: 'When needed',
};

/** A button that steps through a setting's values. */
export function settingButton(cabinet: Cabinet, name: keyof Settings, label: string): Placeable {
  const { store } = cabinet;
  const show = (value: Settings[keyof Settings]): string =>
    VALUE_NAMES[String(value)] ?? `${value}%`;
  return (rect) =>
    choice<Settings[keyof Settings]>(cabinet, {
      id: `setting-${name}`,
      label,
      rect,
      values: SETTING_VALUES[name],
      value: store.settings[name],
      isScale: typeof store.settings[name] === 'number',
      show,
      choose(value) {
        store.set(name, value);
        cabinet.announce(`${label}: ${show(value)}`);
      },
    });
}

export function optionsScreen(cabinet: Cabinet): Screen {
  const { store, screens, games } = cabinet;
  const { window } = cabinet.page;
  const subject = screens.stack.findLast((screen) => screen.subject)?.subject;
  const setting = settingButton.bind(undefined, cabinet);

  const exportSave = (): void => {
    download(window, SAVE_FILE_NAME, writeSave(store.save, 2));
    cabinet.notify(`Look for ${SAVE_FILE_NAME} in your downloads.`);
  };
  const importSave = (file: File): void => {
    readSaveFile(file).then(
      (imported) => {
        store.update((save) => Object.assign(save, mergeImport(games, save, imported)));
        cabinet.notify('Imported, and merged with your scores here.');
      },
      (error: unknown) => cabinet.notify(`That file was not imported: ${messageOf(error)}.`),
    );
  };
  const fullscreen = (): void => {
    toggleFullscreen(window).catch(() =>
      cabinet.notify('The browser refused. Try a click or a key.'),
    );
  };

  return pageScreen(cabinet, {
    name: 'options',
    heading: 'Options',
    focus: 'setting-music',
    buttons: (body) =>
      inColumns(body, 2, [
        setting('music', 'Music'),
        setting('effects', 'Effects'),
        setting('muted', 'Mute (M)'),
        setting('speed', subject?.run ? 'Speed, from next run' : 'Game speed'),
        setting('reducedMotion', 'Reduced motion'),
        setting('vibration', 'Vibration'),
        setting('leftHanded', 'Left-handed touch'),
        iconButton(cabinet, ['controls', 'Controls', 'ui/pad'], () =>
          screens.push(controlsScreen(cabinet, subject?.game)),
        ),
        ...(window.document.fullscreenEnabled
          ? [
              iconButton(
                cabinet,
                [
                  'fullscreen',
                  window.document.fullscreenElement ? 'Leave fullscreen' : 'Fullscreen',
                  'ui/fullscreen',
                ],
                fullscreen,
              ),
            ]
          : []),
        iconButton(cabinet, ['export', 'Export save', 'ui/export'], exportSave),
        iconButton(cabinet, ['import', 'Import save', 'ui/import'], () =>
          chooseFile(window, importSave),
        ),
      ]),
  });
}
