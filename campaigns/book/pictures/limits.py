"""What a picture may be when it arrives."""

MAX_BYTES = 25 * 2**20
MAX_PIXELS = 60_000_000
# WebP and AVIF are decoded through several whole copies. No phone saves photos as either.
MAX_WEB_PIXELS = 25_000_000
# Each row costs memory, however few pixels it has.
MAX_SIDE = 30_000

KINDS = "JPEG, PNG, HEIC, WebP, AVIF or GIF"
TOO_MANY_BYTES = f"A picture can be at most {MAX_BYTES // 2**20} MB."
TOO_MANY_PIXELS = (
    f"A picture can be at most {MAX_PIXELS // 10**6} megapixels, and {MAX_SIDE:,} pixels on a side."
)
TOO_MANY_WEB_PIXELS = (
    f"A WebP or AVIF picture can be at most {MAX_WEB_PIXELS // 10**6} megapixels. Save it as JPEG or PNG."
)
