"""Numbers that can say where they came from."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Part:
    source: str
    amount: int


@dataclass(frozen=True)
class Total:
    value: int
    parts: tuple[Part, ...]

    @classmethod
    def of(cls, base: Part, *others: Part) -> Self:
        """Parts that add nothing are dropped, and those from one source are merged."""
        amounts: dict[str, int] = {}
        for part in others:
            amounts[part.source] = amounts.get(part.source, 0) + part.amount
        parts = (base, *(Part(source, amount) for source, amount in amounts.items() if amount))
        return cls(sum(part.amount for part in parts), parts)

    @property
    def is_plain(self) -> bool:
        return len(self.parts) == 1

    @property
    def reasons(self) -> str:
        """Such as "5 to start + 2 for Resolve + 1 for Cool Customer"."""
        base, *others = self.parts
        terms = [f"{'−' if base.amount < 0 else ''}{abs(base.amount)} {base.source}"]
        for part in others:
            sign = "+" if part.amount > 0 else "−"
            terms.append(f"{sign} {abs(part.amount)} for {part.source}")
        return " ".join(terms)
