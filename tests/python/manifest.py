"""Checks that the memory limit in deploy/kubernetes.yaml follows from the bound in docs/operations.md."""

import re
from pathlib import Path

import yaml

ROOT = Path(__file__).parents[2]
MIB = 2**20


def documented(pattern):
    found = re.search(pattern, " ".join((ROOT / "docs/operations.md").read_text().split()))
    assert found, f"docs/operations.md no longer says {pattern!r}"
    return int(found[1])


def main():
    deployment, _service = yaml.safe_load_all((ROOT / "deploy/kubernetes.yaml").read_text())
    [container] = deployment["spec"]["template"]["spec"]["containers"]
    settings = {variable["name"]: variable["value"] for variable in container["env"]}
    bound = (
        int(settings["ARBITER_MAX_IN_FLIGHT_MB"]) * MIB
        + int(settings["ARBITER_MAX_SEARCHES"]) * documented(r"(\d+) MB for each of `--max-searches`") * 10**6
        + int(settings["ARBITER_THREADS"]) * documented(r"(\d+) MB for each of `--threads`") * 10**6
        + documented(r"(\d+) MB for itself") * 10**6
        + int(settings["ARBITER_MAX_CONNECTIONS"]) * documented(r"(\d+) kB for each connection") * 10**3
    )
    limit = int(container["resources"]["limits"]["memory"].removesuffix("Mi")) * MIB
    summary = f"the bound is {bound / MIB:.0f} MiB and the limit {limit // MIB} MiB"
    assert bound <= limit <= bound * 1.25, summary
    print(summary)
    # Only the metrics port answers while the server is at its limit of connections.
    assert container["livenessProbe"]["httpGet"] == {"port": "metrics", "path": "/healthz"}
    assert deployment["spec"]["template"]["spec"]["securityContext"]["seccompProfile"] == {"type": "RuntimeDefault"}


if __name__ == "__main__":
    main()
