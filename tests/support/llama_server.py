"""Plays the llama-server executable. Its cache, and a record of each start, are in $HOME."""

import argparse
import json
import os
import sys
from pathlib import Path

from tests.support.service import FakeService

parser = argparse.ArgumentParser()
for option in ("--model", "--hf-repo", "--alias", "--host", "--port", "--ctx-size", "--parallel"):
    parser.add_argument(option)
for switch in ("--jinja", "--offline", "--cache-list"):
    parser.add_argument(switch, action="store_true")
options = parser.parse_args()
cache = Path.home() / "llama-cache"

if options.cache_list:
    print(f"number of models in cache: 1\n   1. {cache.read_text()}" if cache.exists() else "")
    sys.exit()
with (Path.home() / "llama-starts").open("a") as starts:
    print(json.dumps({"pid": os.getpid(), "env": dict(os.environ), **vars(options)}), file=starts)
if options.hf_repo and not options.offline:
    print("Downloading 100%", flush=True)
    cache.write_text(f"{options.hf_repo}:Q4_K_M")
if options.model and not Path(options.model).read_bytes().startswith(b"GGUF"):
    sys.exit("failed to load model")

server = FakeService("local", int(options.port))
server.props = {"model_path": options.model or "cached.gguf", "model_alias": options.alias or ""}
server.window = min(int(options.ctx_size), 6000)
server.stopping.wait()
