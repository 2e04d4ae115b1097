/** The largest canvas that iPhones allow. */
export const MAX_SHEET_SIDE = 4096;
/** An artist's sheet is only cut up, so it may be larger than ours. */
export const MAX_SOURCE_SIDE = 8192;
export const MAX_PICTURES = 5000;
export const MAX_FILES = 10_000;
export const MAX_BITMAP_MEGABYTES = 64;
export const MAX_TEXT_MEGABYTES = 4;
