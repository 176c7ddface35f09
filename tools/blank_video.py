"""Make the black, silent video with which the phones' page keeps a screen on. It needs FFmpeg.

WebKit stays awake only for a video that has a sound track, so this one has a silent one.
"""

import subprocess
from pathlib import Path

VIDEO = Path(__file__).resolve().parent.parent / "assets" / "web" / "blank.mp4"

_OPTIONS = (
    "-f lavfi -i color=black:size=64x64:rate=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 10 "
    "-c:v libx264 -profile:v baseline -pix_fmt yuv420p -c:a aac -movflags +faststart "
    # The rest leaves out the encoders' names and versions.
    "-bsf:v filter_units=remove_types=6 -fflags +bitexact -flags +bitexact -map_metadata -1"
)

if __name__ == "__main__":
    subprocess.run(["ffmpeg", "-y", "-v", "error", *_OPTIONS.split(), VIDEO], check=True)
