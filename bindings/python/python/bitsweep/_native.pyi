from collections.abc import Hashable, Iterable, Iterator, Sequence
from types import GenericAlias
from typing import Any, Generic, Literal, Protocol, TypedDict, TypeVar, final, overload

from typing_extensions import Self, TypeAlias, Unpack

__all__ = [
    "Answer",
    "Board",
    "Engine",
    "Maze",
    "Verdict",
    "__version__",
    "batch",
    "escape",
    "flood",
    "gather",
    "generate",
    "read",
    "stream",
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

class _Event(Protocol):
    def is_set(self) -> bool: ...

class _Cancel(TypedDict, total=False):
    cancel: _Event | None

class _Limits(_Cancel, total=False):
    time_limit: float | None
    node_limit: int | None
    memory: int | None

class _Position(TypedDict, total=False):
    format: str | None
    after: Iterable[object] | None

class _MazeReading(_Position, total=False):
    wall: str | None

class _Shape(_Position, total=False):
    hole: Hashable
    neighbors: _Neighbors | None

class _BoardReading(_Shape, total=False):
    start: tuple[int, int] | None

class _Reading(_Cancel, _BoardReading, _MazeReading, total=False): ...

class _Search(_Limits, total=False):
    threads: int | None
    hints: bool | None
    within: int | None
    proof: bool | None

class _MazeBatch(_Search, _MazeReading, total=False): ...

class _BoardBatch(_Search, _Shape, total=False):
    start: tuple[int, int] | Literal["any"] | None

class _MazeOptions(_MazeBatch, total=False):
    engine: Engine | None

class _BoardOptions(_BoardBatch, total=False):
    engine: Engine | None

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
    density: float | None
    exits: int | None
    goals: int | None
    walkers: int | None

@final
class Board(Generic[_Color]):
    @overload
    def __new__(
        cls,
        board: Sequence[Sequence[_Color | None]] | Board[_Color],
        **options: Unpack[_BoardReading],
    ) -> Self: ...
    @overload
    def __new__(cls, board: _Puzzle, **options: Unpack[_BoardReading]) -> Board[Any]: ...
    def play(self, next: _Color, /) -> Self: ...
    @property
    def moves(self) -> list[_Color]: ...
    @property
    def cells(self) -> list[list[_Color | None]]: ...
    @property
    def flooded(self) -> list[list[bool]]: ...
    @property
    def solved(self) -> bool: ...
    @property
    def start(self) -> tuple[int, int]: ...
    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any: ...  # noqa: ANN401
    def _repr_svg_(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
    @classmethod
    def __class_getitem__(cls, key: object) -> GenericAlias: ...

@final
class Maze:
    def __new__(cls, game: _Aim, maze: _Puzzle, **options: Unpack[_MazeReading]) -> Self: ...
    def play(self, next: _Direction, /) -> Self: ...
    @property
    def game(self) -> _Aim: ...
    @property
    def moves(self) -> list[_Direction]: ...
    @property
    def cells(self) -> list[list[str]]: ...
    @property
    def solved(self) -> bool: ...
    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any: ...  # noqa: ANN401
    def _repr_svg_(self) -> str | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

class _Memory(TypedDict, total=False):
    memory: int | None

@final
class Engine:
    def __new__(cls, **options: Unpack[_Memory]) -> Self: ...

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
    @property
    def start(self) -> tuple[int, int] | None: ...
    # These two are None unless asked for. `Any` spares a caller who asked a needless check.
    @property
    def hints(self) -> list[_Move] | Any: ...  # noqa: ANN401
    @property
    def proof(self) -> str | Any: ...  # noqa: ANN401
    @property
    def hints_complete(self) -> bool | None: ...
    @property
    def within(self) -> bool | None: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...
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
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@overload
def flood(
    board: Sequence[Sequence[_Color | None]] | Board[_Color], **options: Unpack[_BoardOptions]
) -> Answer[_Color]: ...
@overload
def flood(board: _Puzzle, **options: Unpack[_BoardOptions]) -> Answer[Any]: ...
def escape(maze: _Puzzle, **options: Unpack[_MazeOptions]) -> Answer[_Direction]: ...
def gather(maze: _Puzzle, **options: Unpack[_MazeOptions]) -> Answer[_Direction]: ...
@overload
def batch(
    game: Literal["flood"],
    puzzles: Iterable[Sequence[Sequence[_Color | None]] | Board[_Color]],
    **options: Unpack[_BoardBatch],
) -> list[Answer[_Color]]: ...
@overload
def batch(
    game: Literal["flood"],
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_BoardBatch],
) -> list[Answer[Any]]: ...
@overload
def batch(
    game: _Aim,
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_MazeBatch],
) -> list[Answer[_Direction]]: ...
@overload
def stream(
    game: Literal["flood"],
    puzzles: Iterable[Sequence[Sequence[_Color | None]] | Board[_Color]],
    **options: Unpack[_BoardBatch],
) -> Iterator[Answer[_Color]]: ...
@overload
def stream(
    game: Literal["flood"],
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_BoardBatch],
) -> Iterator[Answer[Any]]: ...
@overload
def stream(
    game: _Aim,
    puzzles: Iterable[_Puzzle],
    **options: Unpack[_MazeBatch],
) -> Iterator[Answer[_Direction]]: ...
@overload
def read(
    game: Literal["flood"], text: str, **options: Unpack[_BoardReading]
) -> list[Board[str]]: ...
@overload
def read(game: _Aim, text: str, **options: Unpack[_MazeReading]) -> list[Maze]: ...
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
