"""Stack two clips with text in MoviePy 2: stack.py BEFORE AFTER OUT FONT HOOK X264_OPTION..."""

import sys

from moviepy import CompositeVideoClip, TextClip, VideoFileClip


def stack(before: str, after: str, out: str, font: str, hook: str, x264: list[str]) -> None:
    """Write the short, with the encoder's options that the other tools have."""
    top, bottom = VideoFileClip(before), VideoFileClip(after).with_position((0, 960))
    layers = [top, bottom]
    for text, size, place in [("BEFORE", 44, (40, 190)), ("AFTER", 44, (40, 1050)), (hook, 92, ("center", 895))]:
        label = TextClip(font=font, text=text, font_size=size, color="white", bg_color="black", margin=(20, 20))
        layers.append(label.with_position(place).with_duration(top.duration))
    # A background colour spares MoviePy a mask for the whole picture.
    short = CompositeVideoClip(layers, size=(1080, 1920), bg_color=(0, 0, 0))
    short.write_videofile(
        out,
        fps=30,
        preset="veryfast",
        audio_codec="aac",
        audio_fps=48000,
        audio_bitrate="192k",
        ffmpeg_params=[*x264, "-pix_fmt", "yuv420p"],
        logger=None,
    )


if __name__ == "__main__":
    stack(sys.argv[1], sys.argv[2], sys.argv[3], sys.argv[4], sys.argv[5], sys.argv[6:])
