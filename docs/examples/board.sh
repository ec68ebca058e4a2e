#!/bin/sh
# Runs iree-run-module on the host `board`, as the `run_module` of a backend file.
# It uses one folder there, so give `padconform run` the option `-n 1`.
# It has not been tried on a real board.
tar c . | ssh board 'rm -rf cell && mkdir cell && tar x -C cell' || exit
# shellcheck disable=SC2029
ssh board "cd cell && iree-run-module $*" || exit
ssh board 'tar c -C cell .' | tar x
