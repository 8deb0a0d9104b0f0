"""A call of a torch API: its bound arguments, the facts known of each, and the caveats it meets.

Nothing here imports a framework or runs any code. Start at `binding.bind`, `facts.Facts` and
`matching.Matcher`.
"""
