#!/bin/sh
# Starts Heatlock as RetroPie starts its own ports: through runcommand, from a folder of settings.
set -eu
ports=$(cd "$(dirname "$0")" && pwd)
config=/opt/retropie/configs/ports/heatlock

mkdir -p "$config"
# The ROMs may be on a drive from which nothing can be run.
cmp -s "$ports/heatlock/heatlock_libretro.so" "$config/heatlock_libretro.so" ||
    cp "$ports/heatlock/heatlock_libretro.so" "$ports/heatlock/heatlock_libretro.info" "$config"

[ -e "$config/emulators.cfg" ] || cat >"$config/emulators.cfg" <<EOF
lr-heatlock = "/opt/retropie/emulators/retroarch/bin/retroarch -L $config/heatlock_libretro.so --config $config/retroarch.cfg %ROM%"
default = "lr-heatlock"
EOF
[ -e "$config/retroarch.cfg" ] || cat >"$config/retroarch.cfg" <<EOF
# RetroArch allows no save states or netplay to a core that is outside its folder of cores.
libretro_directory = "$config"
libretro_info_path = "$config"
input_remapping_directory = "$config"
savefile_directory = "$config"
savestate_directory = "$config"

#include "/opt/retropie/configs/all/retroarch.cfg"
EOF

setsid python3 "$ports/heatlock/describe.py" "$(pidof -s emulationstation || true)" \
    </dev/null >/dev/null 2>&1 &

exec /opt/retropie/supplementary/runcommand/runcommand.sh 0 _PORT_ heatlock \
    "$ports/heatlock/Heatlock.game"
