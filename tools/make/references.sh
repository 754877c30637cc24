#!/bin/sh
# Copies the solutions' objects into the folder $1, each under the name of its lesson's folder.
set -eu
kit=$1
shift
for object; do
    folder=${object%/*}
    cp "$object" "$kit/${folder##*/}.o"
done
