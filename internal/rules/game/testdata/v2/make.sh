#!/bin/sh
# How these saved games were made, from the project's root. They pin the notation's maps, teams, dials, goals and fog,
# so never make them again: the bots have changed since, and the files must not.
set -eu
here=internal/rules/game/testdata/v2
save() {
	name=$1
	shift
	go run ./cmd/nukerisk sim --games 1 --seed "$name" --records "$here" "$@" >/dev/null
	mv "$here/game-00001.nrisk" "$here/$name.nrisk"
}
save own-map --rules armageddon --map scenarios/m1-its-own-lanes-and-oceans.nrisk --set submarines=on,goal=share --bots veteran,random
save missions --rules fallout --map caribbean --set goal=missions,toll=25,set-cap=8 --bots veteran,recruit,random
save teams --rules thermonuclear --teams 1+3,2+4 --set fog=on,goal=capitals,moratorium=0,yield=2,shield=2,weapon-cost=2 \
	--bots veteran,recruit,recruit,random
