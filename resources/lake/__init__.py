"""The lake: Lance tables in a folder or on S3. It knows nothing of League."""

import os

# Lance reads this once, as it loads. It warns on stderr of each lost race, which is routine here.
os.environ.setdefault("LANCE_LOG", "error")

from resources.lake.store import Lake, LakeError, Layout, one_of

__all__ = ["Lake", "LakeError", "Layout", "one_of"]
