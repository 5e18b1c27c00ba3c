"""Static files under names that change with their content."""

import gzip
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any

import brotli
from whitenoise.compress import Compressor
from whitenoise.storage import CompressedManifestStaticFilesStorage


class ModuleStorage(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Also rewrites `import … from "./x.js";`, so that no module can be stale."""

    support_js_module_import_aggregation = True

    def create_compressor(self, **options: Any) -> Compressor:
        return _SparingCompressor(**options)


class _SparingCompressor(Compressor):  # type: ignore[misc]
    """Keeps the copies that are still right, since Brotli would be most of a restart."""

    def compress(self, path: str) -> list[str]:
        copies = {f"{path}.br": brotli.decompress, f"{path}.gz": gzip.decompress}
        content = Path(path).read_bytes()
        with suppress(OSError, EOFError, brotli.error, zlib.error):
            if all(unpack(Path(copy).read_bytes()) == content for copy, unpack in copies.items()):
                return list(copies)
        return list(super().compress(path))
