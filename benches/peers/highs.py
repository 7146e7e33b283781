"""Times HiGHS on an LP file, on one thread, and prints the optimum and the seconds of CPU time.
The optimum is "none" if there is no solution, and "unknown" if time runs out.

usage: python3 highs.py FILE SECONDS
"""

import sys
import time

import highspy

path, seconds = sys.argv[1:]
highs = highspy.Highs()
options = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "time_limit": float(seconds)}
for option, value in options.items():
    highs.setOptionValue(option, value)
if highs.readModel(path) != highspy.HighsStatus.kOk:
    sys.exit(f"cannot read {path}")
start = time.process_time()
highs.run()
verdicts = {
    highspy.HighsModelStatus.kOptimal: f"{abs(highs.getObjectiveValue()):.0f}",
    highspy.HighsModelStatus.kInfeasible: "none",
}
print(verdicts.get(highs.getModelStatus(), "unknown"), time.process_time() - start)
