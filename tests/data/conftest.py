import sys
from pathlib import Path

# Running a script puts its folder on the path, which is how it finds `derive`.
sys.path.append(str(Path(__file__).parents[2] / "scripts"))
