package roster

import (
	"strings"

	"nukerisk/internal/bot/eval"
)

// CompanyOf describes a table by its seats' bots. A person's is "".
func CompanyOf(bots []string) (company eval.Company) {
	for _, name := range bots {
		switch level, _, inCharacter := strings.Cut(name, "/"); {
		case level == "general":
			company.Generals += 1 / float32(len(bots))
		case inCharacter:
			company.Characters += 1 / float32(len(bots))
		}
	}
	return company
}
