import { msgAs } from '../../sim/message.ts';
import { AUTOMATIC } from '../language.ts';
import { chooseFile, toggleFullscreen } from '../page.ts';
import { reasonFor } from '../refusal.ts';
import { PICTURE_KEY, pictureOf, PICTURES } from '../save/picture.ts';
import type { Settings } from '../save/settings.ts';
import { countClashes, readSaveFile } from '../save/transfer.ts';
import type { Screen } from '../screen.ts';
import type { Uses } from '../services.ts';
import { inColumns, topSlot, type Placeable } from '../ui/layout.ts';
import { pageScreen } from '../ui/page-screen.ts';
import { exportSave, settingButton } from '../ui/settings.ts';
import { choice, iconButton, pickerButton } from '../ui/widgets.ts';

type OptionsServices = Uses<'ui' | 'input' | 'store' | 'page' | 'language'>;

interface Props {
  readonly isMidRun: boolean;
  readonly openControls: () => void;
  /** Only where there is no menu to offer them. */
  readonly openCredits?: () => void;
  readonly back: () => void;
}

export function optionsScreen(services: OptionsServices, props: Props): Screen {
  const { ui, input, page } = services;
  const { t } = ui;
  const { openCredits } = props;
  const setting = (name: keyof Settings, label: string): Placeable =>
    settingButton(services, name, label);
  const importSave = (): void => chooseFile(page.window, (file) => void importFile(services, file));

  return pageScreen(ui, {
    name: 'options',
    get heading() {
      return t('Options');
    },
    focus: 'setting-music',
    back: props.back,
    buttons: (body) => [
      ...inColumns(body, ui.viewport.upright ? 2 : 3, [
        setting('music', t('Music')),
        setting('effects', t('Effects')),
        setting('muted', t('Mute (M)')),
        setting('speed', props.isMidRun ? t('Speed, from next run') : t('Game speed')),
        setting('reducedMotion', t('Reduced motion')),
        setting('largeText', t('Larger text')),
        pictureButton(services),
        languageButton(services),
        ...(input.canVibrate ? [setting('vibration', t('Vibration'))] : []),
        setting('leftHanded', t('Left-handed touch')),
        iconButton(ui, ['controls', t('Controls'), 'ui/pad'], props.openControls),
        ...(page.window.document.fullscreenEnabled ? [fullscreenButton(services)] : []),
        iconButton(ui, ['export', t('Export save'), 'ui/export'], () => exportSave(services)),
        iconButton(ui, ['import', t('Import save'), 'ui/import'], importSave),
      ]),
      ...(openCredits
        ? [
            iconButton(ui, ['credits', t('Credits'), 'ui/heart'], openCredits, { text: '' })(
              topSlot(ui.viewport, -1),
            ),
          ]
        : []),
    ],
  });
}

function languageButton({ ui, store, language }: OptionsServices): Placeable {
  const { t } = ui;
  const show = (value: string): string =>
    language.offered.find(({ tag }) => tag === value)?.name ?? t(msgAs('Automatic', 'language'));
  return (rect) =>
    choice(ui, {
      id: 'setting-language',
      label: t('Language'),
      rect,
      values: [
        AUTOMATIC,
        ...language.offered
          .toSorted((a, b) => a.name.localeCompare(b.name, 'en'))
          .map(({ tag }) => tag),
      ],
      value: language.choice,
      show,
      choose(value) {
        store.update(({ choices }) => language.choose(value, choices));
        ui.announce(t('{label}: {value}', { label: t('Language'), value: show(value) }));
      },
    });
}

function pictureButton({ ui, store }: OptionsServices): Placeable {
  const { t } = ui;
  return pickerButton(ui, {
    id: 'setting-picture',
    label: t('Picture'),
    choices: PICTURES.map(({ value, label }) => ({ value, label: t(label) })),
    value: pictureOf(store.save).value,
    choose: (value) => store.update(({ choices }) => (choices[PICTURE_KEY] = value)),
  });
}

function fullscreenButton({ ui, page: { window } }: OptionsServices): Placeable {
  const { t } = ui;
  const label = window.document.fullscreenElement ? t('Leave fullscreen') : t('Fullscreen');
  return iconButton(ui, ['fullscreen', label, 'ui/fullscreen'], () => {
    toggleFullscreen(window).catch(() =>
      ui.notify(t('The browser refused. Try a click or a key.')),
    );
  });
}

async function importFile({ ui, store, language }: OptionsServices, file: File): Promise<void> {
  const { t } = ui;
  try {
    const { save, runs } = await readSaveFile(file);
    const clashes = countClashes(store.save, save);
    store.import(save, runs);
    language.read(store.save.choices);
    ui.notify(
      clashes === 0
        ? t('Imported, and merged with your scores here.')
        : t.plural(
            'Imported. {count} daily round was played here too: the score from here counts.',
            'Imported. {count} daily rounds were played here too: the scores from here count.',
            clashes,
          ),
    );
  } catch (error) {
    ui.notify(reasonFor(error, t));
  }
}
