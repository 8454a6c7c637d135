from collections.abc import Hashable, Iterable, Sequence
from types import GenericAlias
from typing import Any, Generic, Literal, Protocol, TypedDict, TypeVar, final, overload

from typing_extensions import TypeAlias, Unpack

__all__ = [
    "Answer",
    "Verdict",
    "__version__",
    "batch",
    "escape",
    "flood",
    "gather",
    "generate",
    "verify",
]
__version__: str

_Color = TypeVar("_Color", bound=Hashable)
_Move = TypeVar("_Move")

_Aim: TypeAlias = Literal["escape", "gather"]
_Direction: TypeAlias = Literal["east", "north", "south", "west"]
_Status: TypeAlias = Literal["optimal", "bounded", "unsolvable", "undecided"]
_Neighbors: TypeAlias = Literal[4, 8, "hex"]

class _Listable(Protocol):
    def tolist(self) -> object: ...

class _ArrayLike(Protocol):
    def __array__(self) -> object: ...

_Array: TypeAlias = _Listable | _ArrayLike
_Puzzle: TypeAlias = Sequence[Sequence[object] | _Array] | _Array

class _Limits(TypedDict, total=False):
    time_limit: float | None
    node_limit: int | None
    memory: int | None

class _Options(_Limits, total=False):
    threads: int | None
    format: str | None
    after: Iterable[object] | None
    hints: bool | None
    within: int | None
    proof: bool | None

class _MazeOptions(_Options, total=False):
    wall: str | None

class _Shape(TypedDict, total=False):
    hole: Hashable
    neighbors: _Neighbors | None
    start: tuple[int, int] | None

class _BoardOptions(_Options, _Shape, total=False): ...

class _Reading(_Shape, total=False):
    format: str | None
    wall: str | None
    after: Iterable[object] | None

class _Series(_Limits, total=False):
    seed: int | None
    length: int | None

class _Grids(_Series, total=False):
    size: int | tuple[int, int] | None
    colors: int | None
    neighbors: _Neighbors | None
    holes: int | None

class _Graphs(_Series, total=False):
    edges: int | None
    colors: int | None

class _Mazes(_Series, total=False):
    size: int | tuple[int, int] | None
    density: int | None
    exits: int | None
    goals: int | None
    walkers: int | None

@final
class Answer(Generic[_Move]):
    @property
    def status(self) -> _Status: ...
    @property
    def length(self) -> int | None: ...
    @property
    def moves(self) -> list[_Move]: ...
    @property
    def lower_bound(self) -> int: ...
    @property
    def nodes(self) -> int: ...
    @property
    def stranded(self) -> tuple[int, int] | None: ...
    # These two are None unless asked for. `Any` spares a caller who asked a needless check.
    @property
    def hints(self) -> list[_Move] | Any: ...  # noqa: ANN401
    @property
    def proof(self) -> str | Any: ...  # noqa: ANN401
    @property
    def hints_complete(self) -> bool | None: ...
    @property
    def within(self) -> bool | None: ...
    def _repr_svg_(self) -> str | None: ...
    @classmethod
    def __class_getitem__(cls, key: object) -> GenericAlias: ...

@final
class Verdict:
    @property
    def status(self) -> _Status: ...
    @property
    def length(self) -> int | None: ...
    @property
    def lower_bound(self) -> int | None: ...

@overload
def flood(
    board: Sequence[Sequence[_Color | None]], **options: Unpack[_BoardOptions]
) -> Answer[_Color]: ...
@overload
def flood(board: _Puzzle, **options: Unpack[_BoardOptions]) -> Answer[Any]: ...
def escape(maze: _Puzzle, **options: Unpack[_MazeOptions]) -> Answer[_Direction]: ...
def gather(maze: _Puzzle, **options: Unpack[_MazeOptions]) -> Answer[_Direction]: ...
@overload
def batch(
    game: Literal["flood"],
    puzzles: Iterable[Sequence[Sequence[_Color | None]]],
    **options: Unpack[_BoardOptions],
) -> list[Answer[_Color]]: ...
@overload
def batch(
    game: Literal["flood"],
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_BoardOptions],
) -> list[Answer[Any]]: ...
@overload
def batch(
    game: _Aim,
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_MazeOptions],
) -> list[Answer[_Direction]]: ...
@overload
def generate(
    game: Literal["flood"], *, count: None = None, **options: Unpack[_Grids]
) -> list[list[int | None]]: ...
@overload
def generate(
    game: Literal["flood"], *, count: int, **options: Unpack[_Grids]
) -> list[list[list[int | None]]]: ...
@overload
def generate(
    game: Literal["flood"], *, count: None = None, vertices: int, **options: Unpack[_Graphs]
) -> str: ...
@overload
def generate(
    game: Literal["flood"], *, count: int, vertices: int, **options: Unpack[_Graphs]
) -> list[str]: ...
@overload
def generate(game: _Aim, *, count: None = None, **options: Unpack[_Mazes]) -> str: ...
@overload
def generate(game: _Aim, *, count: int, **options: Unpack[_Mazes]) -> list[str]: ...
def verify(
    proof: str,
    game: Literal["flood"] | _Aim | None = None,
    against: Iterable[_Puzzle] | None = None,
    **options: Unpack[_Reading],
) -> list[Verdict]: ...
