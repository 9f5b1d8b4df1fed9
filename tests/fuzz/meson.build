# Fuzzers
