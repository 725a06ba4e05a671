"""What keywords and seeds decide besides the key letters' shapes."""

import statistics

from letters import BOLD, bounds

FLAT_FOOTED = "EFHILT"


def test_playful_letters_bounce_unless_the_designer_gave_some(cli, tmp_path):
    def unsteadiness(*arguments):
        cli("generate", *arguments, "--steps", "3", "--chars", FLAT_FOOTED, "-o", "f.ttf")
        return statistics.pstdev(bounds(tmp_path / "f.ttf", c)[1] for c in FLAT_FOOTED)

    steady = unsteadiness("--keywords", "fun", "--ref", f"HRag={BOLD}")
    assert unsteadiness("--keywords", "fun") > 8 > steady


def test_candidates_of_a_plain_prompt_differ_in_width(cli, tmp_path):
    cli("generate", "--keywords", "slab serif", "--candidates", "3", "--chars", "H", "-o", "f.ttf")
    boxes = [bounds(font, "H") for font in tmp_path.glob("f-*.ttf")]
    widths = [right - left for left, _, right, _ in boxes]
    assert len(widths) == 3 and max(widths) > 1.08 * min(widths)
