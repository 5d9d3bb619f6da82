"""Runs plain test functions, and reports them as TAP for Meson."""

import traceback


def run_tests(tests):
    print(f"1..{len(tests)}")
    for number, test in enumerate(tests, 1):
        try:
            test()
            print(f"ok {number} {test.__name__}")
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {test.__name__}")
