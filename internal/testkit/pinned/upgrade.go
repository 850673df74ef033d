package pinned

import "slices"

// upgraded applies the changelog's upgrade steps to JSON that an earlier release
// sent. So a pinned file stays as it was made, and still holds today's fields to its values.
func upgraded(value any) any {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			upgraded(item)
		}
	case map[string]any:
		for _, field := range value {
			upgraded(field)
		}
		upgradeResult(value)
		upgradeOrders(value)
		delete(value, "standIns") // the host is no longer offered one at once
		upgradeBotOptions(value)
	}
	return value
}

// upgradeResult puts winners in place of winner, and standings in place of ranking.
func upgradeResult(object map[string]any) {
	if winner, ok := object["winner"].(string); ok && slices.Contains(seats, winner) {
		if object["winners"] == nil {
			object["winners"] = []any{winner}
		}
		delete(object, "winner")
	}
	if ranking, ok := object["ranking"].([]any); ok {
		if object["standings"] == nil {
			var standings []any
			for _, seat := range ranking {
				standings = append(standings, map[string]any{"seats": []any{seat}})
			}
			object["standings"] = standings
		}
		delete(object, "ranking")
	}
}

var seats = []string{"red", "blue", "green", "yellow", "purple", "orange"}

// upgradeOrders joins each seat's order and its plans.
func upgradeOrders(you map[string]any) {
	orders, _ := you["orders"].(map[string]any)
	plans, _ := you["plans"].(map[string]any)
	for seat, order := range orders {
		if _, isOld := order.(string); !isOld {
			continue
		}
		joined, ok := plans[seat].(map[string]any)
		if !ok {
			joined = map[string]any{}
		}
		joined["order"], orders[seat] = order, joined
		delete(you, "plans")
	}
}

// upgradeBotOptions takes pacts out of the options that the bot protocol's start message offers.
func upgradeBotOptions(message map[string]any) {
	if options, ok := message["options"].([]any); ok && message["type"] == "start" {
		message["options"] = slices.DeleteFunc(options, func(option any) bool { return option == "pacts" })
	}
}
