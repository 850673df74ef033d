package table

// Opener is the device whose share of the server the table counts against.
func (p *Plan) Opener() Device {
	for device, person := range p.members {
		if person == host {
			return Device(device)
		}
	}
	return ""
}
