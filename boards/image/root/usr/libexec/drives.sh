# shellcheck shell=sh
# What `backup`, `files` and `sweep` share: one lock, the drives, and the data partition's room.
# A place is `card`, for the FAT partition, or a stick's device, such as sda1.
work=/run/backup drive=/run/backup-drive
spare_kb=8192 # of the data partition, always left for scores and their replays
trap '' PIPE

fail() {
    echo "failed $1"
    exit 1
}

# One at a time: having made $work is the lock.
begin() {
    until mkdir $work 2>/dev/null; do usleep 100000; done
    trap 'leave_drive; rm -rf $work' EXIT
}

# Every volume of every USB drive but the one we started from, largest first. Some formatters give
# a drive with no partitions a table that names the whole drive again, from sector 0.
sticks() {
    own=$(awk '$2 == "/boot" { sub("/dev/", "", $1); sub(/[0-9]+$/, "", $1); print $1 }' /proc/mounts)
    awk -v own="^${own}[0-9]*$" '$4 ~ /^sd/ && $4 !~ own { print $3, $4 }' /proc/partitions |
        sort -rn | while read -r _ device; do
        # A PC's own SATA disks are named like USB drives.
        readlink "/sys/class/block/$device" | grep -q /usb || continue
        grep -qsx 0 "/sys/class/block/$device/start" || echo "$device"
    done
}

# visit_drive PLACE ro|rw sets $folder.
visit_drive() {
    folder=/boot
    [ "$1" != card ] || return 0
    folder=$drive
    mkdir -p $drive
    # Without noload, even a read-only ext4 is written to, to replay its journal.
    options=$2
    [ "$2" = rw ] || options=ro,noload
    mount -t vfat,exfat -o "$2" "/dev/$1" $drive 2>/dev/null ||
        mount -t ext4 -o "$options" "/dev/$1" $drive 2>/dev/null
}

leave_drive() {
    umount $drive 2>/dev/null || umount -l $drive 2>/dev/null || true
}

name_of_place() {
    if [ "$1" = card ]; then echo Card; else echo Stick; fi
}

# Whether a volume is on another machine's card or stick: a FAT drive with our label, and data after it.
is_of_a_twin() {
    disk=/dev/$(echo "$1" | tr -d 0-9)
    [ -b "${disk}2" ] && dd if="${disk}1" count=1 2>/dev/null | grep -q 'HEATLOCK   FAT32'
}

# visit_to_write card|stick sets $place and $folder.
visit_to_write() {
    place=card folder=/boot
    [ "$1" = stick ] || return 0
    [ -n "$(sticks)" ] || fail "No spare USB stick is plugged in."
    for place in $(sticks); do
        if ! is_of_a_twin "$place" && visit_drive "$place" rw; then return; fi
    done
    fail "The stick cannot be written. It must be FAT32, exFAT or ext4, and not a Heatlock."
}

# put FILE NAME writes it to the drive being visited, reads it back, and leaves the drive.
put() {
    original=$1 target=$2
    # shellcheck disable=SC2016 # the inner shell's arguments
    set -- sh -c 'mkdir -p "${1%/*}" && dd if="$0" of="$1" bs=64k conv=fsync 2>/dev/null ||
        { rm -f "$1"; false; }' "$original" "$folder/$target"
    if [ "$place" = card ]; then set -- /usr/libexec/write-card "$@"; fi
    "$@" || fail "It was not written. Is the drive full, or was it pulled out?"

    # From the drive itself, not from memory.
    leave_drive
    echo 1 >/proc/sys/vm/drop_caches
    { visit_drive "$place" ro && cmp -s "$original" "$folder/$target"; } ||
        fail "It does not read back. Try another drive."
    leave_drive
}

# The names at the top of the drive that start so, the highest number first.
series() {
    find "$folder" -maxdepth 1 -type f -iname "$1*" | sed 's|.*/||' | sort -rV
}

number_in() {
    printf '%s\n' "$1" | sed -nE 's/^[^0-9]*0*([0-9]{1,6}).*/\1/p'
}

# put_next FILE STEM SUFFIX puts it as STEM-N.SUFFIX, with a new N, and sets $name.
put_next() {
    last=$(series "$2" | while read -r name; do number_in "$name"; done | sort -n | tail -n 1)
    last=$((${last:-0} + 1))
    while [ -e "$folder/$2-$last.$3" ]; do last=$((last + 1)); done
    name=$2-$last.$3
    put "$1" "$name"
}

# name_for FILE FOLDER NAME sets $name to the first of "NAME", "NAME 2"... that is free in FOLDER.
# It fails if it meets one that holds the same as FILE, and $name is then that one.
name_for() {
    name=$3 copy=1
    while [ -e "$2/$name" ]; do
        ! cmp -s "$1" "$2/$name" || return
        copy=$((copy + 1))
        name="${3%.*} $copy.${3##*.}"
    done
}

free_kb() {
    df -Pk /data | awk 'NR == 2 { print $4 }'
}

size_kb() {
    du -sk "$@" 2>/dev/null | awk '{ sum += $1 } END { print sum + 0 }'
}

# The data folders that restores have replaced, newest first.
replaced() {
    find /data -maxdepth 1 -name 'replaced-*' | sort -rV
}

# The rename comes first, so that a power cut leaves no half of one to be restored.
discard() {
    rm -rf /data/discarded && mv "$1" /data/discarded && rm -rf /data/discarded && sync
}

# make_room KB [FOLDER_TO_KEEP] discards replaced data, oldest first, until that much can be added.
# If even all of it would not do, it discards none, and fails.
make_room() {
    wanted_kb=$(($1 + spare_kb))
    others=$(replaced | grep -vxF "${2:-none}" | tac)
    # shellcheck disable=SC2086 # these names have no spaces
    [ $(($(free_kb) + $(size_kb /dev/null $others))) -ge $wanted_kb ] || return
    for oldest in $others; do
        [ "$(free_kb)" -ge $wanted_kb ] || discard "$oldest"
    done
}
