package addedmaps

const MaxBody, StaleAfter = maxBody, staleAfter
