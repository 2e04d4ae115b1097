const VOLUMES = [0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100] as const;
const SWITCH = [false, true] as const;

/** Every setting, and the values that it can take. */
export const SETTING_VALUES = {
  music: VOLUMES,
  effects: VOLUMES,
  muted: SWITCH,
  /** Percent. */
  speed: [50, 60, 70, 80, 90, 100],
  largeText: SWITCH,
  leftHanded: SWITCH,
  vibration: SWITCH,
  reducedMotion: ['system', 'on', 'off'],
  autoThrottle: ['device', 'on', 'off'],
} as const;

export type Settings = {
  -readonly [Name in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Name][number];
};

export const FULL_SPEED = 100;

export function isSpeed(value: unknown): value is number {
  return SETTING_VALUES.speed.some((speed) => speed === value);
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  music: 70,
  effects: 80,
  muted: false,
  speed: FULL_SPEED,
  largeText: false,
  leftHanded: false,
  vibration: true,
  reducedMotion: 'system',
  autoThrottle: 'device',
};
