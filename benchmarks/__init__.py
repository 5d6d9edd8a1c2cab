"""Each module measures beside a baseline or a peer. Run: python -m benchmarks.NAME"""
