"""Single machine instructions that numba does not offer. Each takes any integer and returns an int64."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic


def _bit_count(emit: Callable[[Any, Any, Any], Any]) -> Callable[[Any], int]:
    def typed(_typing: Any, word: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return context.cast(builder, emit(context, builder, arguments[0]), word, types.int64)

        return types.int64(word), generate

    return cast(Any, intrinsic(typed))


popcount = _bit_count(lambda _context, builder, word: builder.ctpop(word))
trailing_zeros = _bit_count(
    lambda context, builder, word: builder.cttz(word, context.get_constant(types.boolean, False))
)
