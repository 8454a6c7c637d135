"""Proofs, and their checking."""

import pytest

import bitsweep

BOARD = [[0, 1, 2], [1, 1, 2], [2, 2, 1]]


@pytest.mark.parametrize(
    ("game", "options"),
    [("flood", {}), ("flood", {"neighbors": "hex"}), ("escape", {}), ("gather", {})],
)
def test_a_proof_holds_for_its_own_puzzle_alone(game: str, options: dict[str, object]) -> None:
    puzzle, other = bitsweep.generate(game, size=7, count=2, seed=1, **options)
    [answer] = bitsweep.batch(game, [puzzle], proof=True, **options)
    [verdict] = bitsweep.verify(answer.proof, game, [puzzle], **options)
    assert verdict.status == "optimal"
    assert verdict.length == verdict.lower_bound == answer.length
    with pytest.raises(ValueError, match="not the one given"):
        bitsweep.verify(answer.proof, game, [other], **options)


def test_a_limit_gives_a_proof_of_bounds() -> None:
    board = bitsweep.generate("flood", size=20, seed=1)
    answer = bitsweep.flood(board, proof=True, node_limit=10)
    [verdict] = bitsweep.verify(answer.proof)
    assert (verdict.status, verdict.lower_bound) == ("bounded", answer.lower_bound)


def test_an_unsolvable_board_has_a_proof_too() -> None:
    [verdict] = bitsweep.verify(bitsweep.flood([[0, None, 1]], proof=True).proof)
    assert repr(verdict) == "Verdict(status='unsolvable', length=None, lower_bound=None)"


def test_a_forged_proof_is_refused_with_its_line() -> None:
    proof = bitsweep.flood(BOARD, proof=True).proof
    with pytest.raises(ValueError, match=r"line \d+"):
        bitsweep.verify(proof.replace("optimal 3", "optimal 2"))
