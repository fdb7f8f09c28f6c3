"""Put the built-in pack and the compiled catalogues under tutor/_data/ in the wheel."""

import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class DataHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from tutor.i18n.catalogues import COMPILED, compile_catalogues

        root = Path(self.root)
        self.scratch = tempfile.TemporaryDirectory()
        included = build_data["force_include"]
        included[str(root / "content")] = "tutor/_data/content"
        for settings in root.glob("locales/*/language.toml"):
            folder = settings.parent
            compiled = Path(self.scratch.name, folder.name)
            compiled.write_bytes(compile_catalogues(folder))
            included[str(settings)] = f"tutor/_data/locales/{folder.name}/{settings.name}"
            included[str(compiled)] = f"tutor/_data/locales/{folder.name}/{COMPILED}"
