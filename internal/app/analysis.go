package app

import "nukerisk/internal/protocol/api"

const maxAnalysisBytes = MaxMessageBytes

func analyse(*call) error { return api.Errorf(api.CodeNotFound, "That cannot be asked yet.") }
