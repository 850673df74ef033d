package app

import "nukerisk/internal/protocol/api"

const maxPositionBytes = MaxMessageBytes

func checkPosition(*call) error { return api.Errorf(api.CodeNotFound, "That cannot be asked yet.") }
