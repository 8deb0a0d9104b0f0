"""From a torch call to the Paddle call, and to the caveats that it meets.

Syntax trees go in and come out: nothing here imports a framework or runs any code. Start at
`call.convert_call`, `nested.convert_code`, `conditions.applies` and `samples.sample_conversion`.
"""
