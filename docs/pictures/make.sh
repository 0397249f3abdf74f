#!/bin/sh
# The pictures in the README and the docs. `make pictures` runs this from the project's root.
set -e
play="${OWARE:-oware} play --headless --seed 3"
position=1-2-0-13-4-4-4-1-2-1-5-2-5-4-S

for board in pybadge pimoroni_picosystem pajenicko_picopad tinycircuits_thumby_color adafruit_macropad_rp2040; do
    $play --board $board --fen $position --level expert --keys "right right right" --screenshot docs/pictures/$board.png
done
$play --size 1280x800 --fen $position --level expert --keys "right right" --screenshot docs/pictures/window.webp
$play --size 720x1280 --fen $position --level expert --keys "right right" --screenshot docs/pictures/phone.webp
$play --size 1280x800 --load docs/pictures/study.ogn --keys "start up up a $(yes left | head -n 17)" --screenshot docs/pictures/study.webp
$play --language fr --keys "down a a down down down a" --screenshot docs/pictures/lesson.png
$play --gif docs/pictures/play.gif --keys "a down a down down right right right right right up up a $(cat docs/pictures/play.keys)"
