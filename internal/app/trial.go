package app

import "nukerisk/internal/protocol/api"

const maxTrialBytes = MaxMessageBytes

func playTrial(*call) error { return api.Errorf(api.CodeNotFound, "That cannot be asked yet.") }
