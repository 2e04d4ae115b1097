// Every export that was released, at its path. Game authors build on these, so none may go or move.
// The type check reads this file, and pins.test.js checks that each value is there.
export {
  actionBit,
  isHeld,
  toAxis,
  packCommand,
  unpackCommand,
  type Command,
  NO_PRESS,
  AXIS_MAX,
  IDLE,
} from '../../src/sim/command.ts';
export { hashText, hashState } from '../../src/sim/hash.ts';
export { itemAt, cycle, cheapest } from '../../src/sim/list.ts';
export { clamp, lerp, progress, approach, wrap, log2 } from '../../src/sim/math.ts';
export {
  createRandom,
  nextFloat,
  nextInt,
  between,
  chance,
  pick,
  shuffled,
  type Random,
  MAX_SEED,
} from '../../src/sim/random.ts';
export { isSkill, createDelay, SKILLS, type Skill, REACTION_TICKS } from '../../src/sim/skill.ts';
export { seconds, TICKS_PER_SECOND } from '../../src/sim/time.ts';
export { radians, wrapAngle, sin, cos, atan2, TAU } from '../../src/sim/trig.ts';
export { length, distance, type Point } from '../../src/sim/vector.ts';
export {
  readAtlas,
  type Look,
  type Sprite,
  type Atlas,
  type Size,
  SHEET_DENSITY,
} from '../../src/framework/atlas.ts';
export { Mixer } from '../../src/framework/audio/mixer.ts';
export {
  type Tone,
  type Effect,
  type Variation,
  type Hum,
  type Sound,
  SILENCE,
} from '../../src/framework/audio/sound.ts';
export { Speaker } from '../../src/framework/audio/speaker.ts';
export { Synth, type Humming } from '../../src/framework/audio/synth.ts';
export {
  noteHz,
  arpeggio,
  barsOf,
  readTune,
  type Tune,
  type Part,
  type Score,
} from '../../src/framework/audio/tune.ts';
export { type Button, Buttons } from '../../src/framework/buttons.ts';
export { loadArt, notchesOf, Surface } from '../../src/framework/display.ts';
export { easeOut, easeInOut, easeOutBack, arc } from '../../src/framework/ease.ts';
export {
  type PadPress,
  type PadState,
  type PadListener,
  Gamepads,
} from '../../src/framework/input/gamepads.ts';
export { KeyLabels } from '../../src/framework/input/key-labels.ts';
export { isTextField, type KeyPress, Keyboard } from '../../src/framework/input/keyboard.ts';
export { padButtonName, PAD } from '../../src/framework/input/pad-buttons.ts';
export { type Finger, type PointerListener, Pointers } from '../../src/framework/input/pointers.ts';
export { isObject, isList, isCount, messageOf, type JsonObject } from '../../src/framework/json.ts';
export { createLayers, type Layers } from '../../src/framework/layers.ts';
export { startLoop, type Clock, type Loop } from '../../src/framework/loop.ts';
export { type Art, type Pose, Painter } from '../../src/framework/painter.ts';
export {
  centreOf,
  around,
  inset,
  contains,
  overlaps,
  cell,
  type Rect,
} from '../../src/framework/rect.ts';
export { type Stackable, Screens } from '../../src/framework/screens.ts';
export { type StorageArea, SafeStorage } from '../../src/framework/storage.ts';
export {
  drawText,
  textWidth,
  wrapText,
  type TextStyle,
  LINE_HEIGHT,
} from '../../src/framework/text.ts';
export { COLOR, FONT_FAMILY, MIN_TEXT, MIN_TARGET } from '../../src/framework/theme.ts';
export { placementOf, type TwinListener, Twins } from '../../src/framework/twins.ts';
export {
  measureViewport,
  wholeOf,
  type Viewport,
  type Insets,
} from '../../src/framework/viewport.ts';
export {
  type Device,
  type Direction,
  type Action,
  type Controls,
  type SeatInput,
} from '../../src/games/controls.ts';
export {
  type Seat,
  type Setup,
  type Outcome,
  type Bot,
  type Rules,
  type Ranking,
  type Medals,
  type Track,
  type Tip,
  type Mode,
  type GameOption,
  type DailyRound,
  type Summary,
  type Picture,
  PICTURE_SIZE,
  type Game,
} from '../../src/games/game.ts';
export { GAMES } from '../../src/games/list.ts';
export { MAX_RECORDED_TICKS, Recording } from '../../src/games/recording.ts';
export { withBots, type Driver, Run } from '../../src/games/run.ts';
export {
  modeOf,
  medalsOf,
  createSetup,
  createDailySetup,
  hasDefaultOptions,
  type SetupChoices,
} from '../../src/games/setup.ts';
export {
  shellCorner,
  hostCorner,
  type SpriteName,
  type Paint,
  type Stage,
  type TouchButton,
  type View,
} from '../../src/games/view.ts';
export { directionAction } from '../../src/games/kit/actions.ts';
export { formatPoints, formatClock, formatScore, ordinal } from '../../src/games/kit/format.ts';
export {
  drawKeyLabel,
  drawKeycap,
  drawPadButton,
  drawThumbButton,
} from '../../src/games/kit/glyphs.ts';
export {
  drawReadout,
  drawMeter,
  drawBanner,
  PLATE,
  type Readout,
  type Banner,
} from '../../src/games/kit/hud.ts';
export { type Burst, Juice } from '../../src/games/kit/juice.ts';
export { stamp } from '../../src/games/kit/stamp.ts';
export { Trail } from '../../src/games/kit/trail.ts';
