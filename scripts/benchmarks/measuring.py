"""A figure beside its baseline, and the timing of both."""

import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    ours: float
    baseline: float
    baseline_is: str
    target: str = ""  # Some figures only inform.
    met: bool = True

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        ratio = f" ({self.ours / self.baseline:.3g}×)" if self.baseline else ""
        verdict = f" Target: {self.target}. {'Met' if self.met else 'MISSED'}."
        return (
            f"{self.name}: {self.ours:.4g} {self.unit}, against {self.baseline:.4g} for "
            f"{self.baseline_is}{ratio}.{verdict if self.target else ''}"
        )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start
