#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

# Takes Debian's package names, then Fedora's and Rocky's, as two words.
install() {
    if command -v apt-get >/dev/null; then
        apt-get update
        DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $1
    else
        dnf install --assumeyes $2
    fi
}

find_python() {
    for name in python3 python3.13 python3.12 python3.11; do
        "$name" -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
            echo "$name" && return
    done
    return 1
}

have() { for tool; do command -v "$tool" >/dev/null || return; done; }

# Even beside a compiler, since an image may lack ncurses or the sanitizers.
install "build-essential libncurses-dev" "gcc gcc-c++ make ncurses-devel libasan libubsan"
have javac || install default-jdk-headless java-devel

find_python >/dev/null || install "python3-venv python3-pip" python3-pip
if python=$(find_python); then
    "$python" -m venv venv
else
    # The image's Python is too old, so uv fetches one.
    python3 -m pip install --target uv uv
    UV_PYTHON_INSTALL_DIR=$PWD/python uv/bin/uv venv --seed --python 3.12 venv
fi
venv/bin/python -m pip install --requirement requirements.txt
venv/bin/python -m compileall -q maze_judge termdriver
