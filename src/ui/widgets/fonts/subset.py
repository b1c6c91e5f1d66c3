"""Cuts the bundled fonts down to the characters of the catalogue and the lessons.

Needs fonttools, and Debian's fonts-inter, fonts-jetbrains-mono and fonts-noto-cjk.
"""

from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

HERE: Path = Path(__file__).resolve().parent
ROOT: Path = HERE.parents[3]
FONTS: Path = Path("/usr/share/fonts")
LATIN_SOURCES: list[Path] = [
    FONTS / "opentype/inter/Inter-Regular.otf",
    FONTS / "opentype/inter/Inter-SemiBold.otf",
    FONTS / "truetype/jetbrains-mono/JetBrainsMono-Regular.ttf",
]
# Its place in Noto's collections.
SIMPLIFIED_CHINESE: int = 2
FIRST_CHINESE: str = "\u2e80"
ALWAYS: set[str] = {*map(chr, [*range(0x20, 0x7F), *range(0xA0, 0x100)]), *"–—‘’“”•…›←↑→↓−≈≠≤≥√∞θπ"}
# The language button, which shows before the Chinese fonts are fetched.
LABEL: set[str] = set("中文")


def used_characters() -> set[str]:
    messages = [*ROOT.glob("src/**/text.rs"), *ROOT.glob("src/**/text/**/*.rs")]
    files = [*messages, *ROOT.glob("src/scene/*.toml"), *ROOT.glob("lessons/**/*")]
    texts = [file for file in files if file.suffix in {".rs", ".md", ".toml", ".shader"}]
    return {character for file in texts for character in file.read_text("utf-8") if character >= " "}


def common_characters() -> set[str]:
    """The 3,755 of GB 2312's first level, for what users write themselves."""
    codes = [bytes([row, cell]) for row in range(0xB0, 0xD8) for cell in range(0xA1, 0xFF)]
    return {code.decode("gb2312") for code in codes[:3755]}


def fix_digit_widths(font: TTFont) -> None:
    """Makes the tabular digits the default ones, since egui cannot switch font features on."""
    table = font["GSUB"].table
    tabular: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "tnum":
            for index in record.Feature.LookupListIndex:
                for rules in table.LookupList.Lookup[index].SubTable:
                    tabular |= getattr(rules, "ExtSubTable", rules).mapping
    for cmap in font["cmap"].tables:
        for digit in map(ord, "0123456789"):
            if digit in cmap.cmap:
                cmap.cmap[digit] = tabular.get(cmap.cmap[digit], cmap.cmap[digit])


def cut(font: TTFont, characters: set[str], features: list[str], name: str) -> None:
    subsetter = subset.Subsetter(subset.Options(layout_features=features, hinting=False, name_IDs=["*"]))
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)
    font.save(HERE / name)


def noto(weight: str) -> TTFont:
    path = FONTS / f"opentype/noto/NotoSansCJK-{weight}.ttc"
    return TTFont(path, fontNumber=SIMPLIFIED_CHINESE, recalcTimestamp=False, recalcBBoxes=False)


if __name__ == "__main__":
    used = used_characters()
    chinese = {character for character in used if character >= FIRST_CHINESE}
    for source in LATIN_SOURCES:
        latin = TTFont(source, recalcTimestamp=False)
        fix_digit_widths(latin)
        cut(latin, ALWAYS | used - chinese, ["kern"], source.name)
    cut(noto("Regular"), chinese | common_characters(), [], "NotoSansSC-Regular.otf")
    cut(noto("Bold"), chinese, [], "NotoSansSC-Bold.otf")
    cut(TTFont(HERE / "NotoSansSC-Bold.otf", recalcTimestamp=False), LABEL, [], "NotoSansSC-Label.otf")
