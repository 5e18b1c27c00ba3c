"""Static files under names that change with their content."""

from collections.abc import Iterable
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Hashed storage that also rewrites `import … from "./x.js";`, so no module can be stale."""

    support_js_module_import_aggregation = True

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._urls: dict[str, str] = {}

    def url(self, name: str, force: bool = False) -> str:
        """The file's URL, cached, since Django parses the name several times for every icon."""
        if name not in self._urls:
            self._urls[name] = super().url(name, force)
        return self._urls[name]

    def compress_files(self, paths: Iterable[str]) -> Any:
        """Compresses only new hashed files: Brotli is slow, and pages use no other names."""
        hashed = set(paths) & set(self.hashed_files.values())
        return super().compress_files([name for name in hashed if not self.exists(f"{name}.br")])
