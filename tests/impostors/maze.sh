#!/bin/bash
# A correct maze that reads single keypresses.
export LC_ALL=C
refuse() { echo "$1" >&2; exit 1; }

[[ $# == 3 && -f $1 && $2$3 =~ ^[0-9]+$ ]] || refuse "maze FILE WIDTH HEIGHT"
mapfile -t rows < "$1"
width=$2 height=$3 starts=0 exits=0
((width >= 5 && width <= 100 && height >= 5 && height <= 100)) || refuse "out of range"
((${#rows[@]} == height)) || refuse "wrong height"
for n in "${!rows[@]}"; do
    row=${rows[n]}
    [[ ${#row} == "$width" && $row != *[^\#\ SE]* ]] || refuse "bad row $n"
    [[ $row == *E* ]] && exits=1
    [[ $row == *S* ]] && { before=${row%%S*}; x=${#before} y=$n starts=1; }
done
((starts && exits)) || refuse "S and E are needed"

while IFS= read -rsn1 key; do
    to_x=$x to_y=$y
    case ${key,} in
        w) ((to_y--)) ;; a) ((to_x--)) ;; s) ((to_y++)) ;; d) ((to_x++)) ;;
        m) printf '%s\n' "${rows[@]:0:y}" "${rows[y]:0:x}X${rows[y]:x+1}" "${rows[@]:y+1}" ;;
        q) exit ;;
    esac
    if ((to_x < 0 || to_y < 0 || to_x >= width || to_y >= height)) ||
        [[ ${rows[to_y]:to_x:1} == "#" ]]; then
        echo "thud"
    else
        x=$to_x y=$to_y
    fi
    [[ ${rows[y]:x:1} == E ]] && { echo "done it"; exit; }
done
