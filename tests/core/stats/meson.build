headless_tests += {}
