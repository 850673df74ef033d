// Mine finds puzzles in bots' games, or examines the puzzles in files. docs/puzzles.md describes both.
//
//	go run ./tools/mine -seed one -games 20000 > internal/study/puzzles/mined/mined.txt
//	go run ./tools/mine FILE...
package main

import (
	"flag"
	"fmt"
	"os"

	"nukerisk/internal/study/puzzles/proof"
)

func main() {
	seed := flag.String("seed", "puzzles", "the same seed and bots give the same puzzles")
	games := flag.Int("games", 1000, "the most games to play")
	each := flag.Int("each", 28, "the most puzzles of one theme")
	flag.Parse()
	if flag.NArg() == 0 {
		for _, packed := range mix(mine(*seed, *games, *each, os.Stderr)) {
			fmt.Println(packed)
		}
		return
	}
	status := 0
	for _, path := range flag.Args() {
		if err := examine(os.Stdout, path, proof.ComposedBudget); err != nil {
			fmt.Fprintf(os.Stderr, "%s is not proved: %v\n", path, err)
			status = 1
		} else {
			fmt.Println("  proved")
		}
	}
	os.Exit(status)
}
