"""Parameters that mean the opposite of each other, so that pairing them is never a rename."""

# (torch, Paddle)
OPPOSITES = frozenset(
    {
        ("requires_grad", "stop_gradient"),
        ("non_blocking", "blocking"),
        ("async_op", "sync_op"),
        ("batch_first", "time_major"),
        ("count_include_pad", "exclusive"),
        ("track_running_stats", "use_global_stats"),
        ("upper", "lower"),
        ("descending", "ascending"),
        ("enabled", "disable"),
        ("disable", "enable"),
    }
)


def are_opposite(torch: str, paddle: str) -> bool:
    return (torch, paddle) in OPPOSITES
