"""Builds one game's engine for WebAssembly: `python -m scripts.site.webassembly GAME FOLDER`.

Numba turns the engine's Python into LLVM IR as it always does. That IR is kept as it comes, before
it is optimised for this machine and its 64-bit pointers, and LLVM then compiles it for `wasm32`.
The result is a shared library that Pyodide loads into its own memory, where NumPy's arrays are.
This changes Numba for good, so it needs a process of its own.
"""

import pickle
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

from llvmlite import binding as llvm
from numba import types
from numba.core import codegen
from numba.core.registry import cpu_target

from clifftop.engine.native import target
from clifftop.engine.native.cache import EngineCache
from clifftop.games import GAMES
from clifftop.standalone.native.calls import symbol_for

_TRIPLE = "wasm32-unknown-emscripten"
_FEATURES = "+simd128,+bulk-memory,+sign-ext,+nontrapping-fptoint,+mutable-globals"
_CLOCK = Path(__file__).with_name("clock.ll")
_KEPT = ("clifftop_set_alarm",)
_FROM_PYODIDE = {"emscripten_get_now", "exp"}


class _KeptIR(codegen.JITCodeLibrary):
    """Numba's library of one function, which neither optimises nor compiles it."""

    def add_ir_module(self, module: Any) -> None:
        self.modules = [*getattr(self, "modules", ()), str(module)]

    def finalize(self) -> None:
        self._finalized = True

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    def with_callees(self, found: dict[Any, None]) -> dict[Any, None]:
        found[self] = None
        for callee in self._linking_libraries:
            if callee not in found and isinstance(callee, _KeptIR):
                callee.with_callees(found)
        return found


def _lowered(name: str) -> list[Any]:
    """Numba's results for each function that Python calls, or gives a pointer to."""
    results: list[Any] = []
    cpu_target.target_context.refresh()
    target.is_webassembly = True
    codegen.JITCPUCodegen._library_class = _KeptIR
    codegen.JITCPUCodegen.set_env = lambda *_: None
    # Just those functions are cached.
    EngineCache.load_overload = lambda *_: None
    EngineCache.save_overload = lambda _, signature, result: results.append(result)
    game = GAMES[name]
    for variant in game.engine.VARIANTS:
        game.engine.prepare(variant)
    if (prepare_every_extra := getattr(game.engine, "prepare_every_extra", None)) is not None:
        prepare_every_extra()
    if game.puzzles:
        game.puzzles.prepare()
    return results


def _example_of(kind: Any) -> object:
    if isinstance(kind, types.BaseTuple):
        parts = map(_example_of, kind)
        return kind.instance_class(*parts) if hasattr(kind, "instance_class") else tuple(parts)
    return {types.int64: 0, types.boolean: False, types.none: None}[types.unliteral(kind)]


def _linked(results: list[Any], machine: Any) -> tuple[Any, dict[str, object]]:
    """One module, and an example of what each function that it exports returns."""
    libraries: dict[Any, None] = {}
    for result in results:
        result.library.with_callees(libraries)
    whole = _parsed(_CLOCK.read_text("utf-8"), machine)
    for library in libraries:
        for text in library.modules:
            whole.link_in(_parsed(text, machine))
    exports: dict[str, object] = {}
    for result in results:
        function = whole.get_function(result.fndesc.llvm_func_name)
        # The first two are where Numba puts the result, and an exception.
        pointers = [argument.type.is_pointer for argument in function.arguments][2:]
        symbol = symbol_for(result.fndesc.modname, result.fndesc.qualname, pointers)
        if symbol not in exports:
            function.name, exports[symbol] = symbol, _example_of(result.signature.return_type)
    for value in (*whole.functions, *whole.global_variables):
        if not value.is_declaration:
            value.linkage = "external" if value.name in (*exports, *_KEPT) else "internal"
    return whole, exports


def _parsed(text: str, machine: Any) -> Any:
    module = llvm.parse_assembly(re.sub(r"^target .*", "", text, flags=re.MULTILINE))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _optimise(module: Any, machine: Any) -> None:
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    wanted = {each.name for each in module.functions if each.is_declaration}
    if missing := {name for name in wanted if not name.startswith("llvm.")} - _FROM_PYODIDE:
        sys.exit(f"The engine calls {', '.join(sorted(missing))}, which a browser does not have.")


def build(name: str, folder: Path) -> None:
    """Writes NAME.so, and beside it NAME.exports."""
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(
        features=_FEATURES, opt=3, reloc="pic", codemodel="default"
    )
    module, exports = _linked(_lowered(name), machine)
    _optimise(module, machine)
    compiled = folder / f"{name}.o"
    compiled.write_bytes(machine.emit_object(module))
    flags = "-shared", "--experimental-pic", "-Bsymbolic", "--unresolved-symbols=import-dynamic"
    linker = sys.executable, "-m", "ziglang", "wasm-ld"
    subprocess.run([*linker, *flags, compiled, "-o", folder / f"{name}.so"], check=True)
    compiled.unlink()
    (folder / f"{name}.exports").write_bytes(pickle.dumps(exports))


if __name__ == "__main__":
    build(sys.argv[1], Path(sys.argv[2]))
