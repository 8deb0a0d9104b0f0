"""From a torch call to the Paddle call: by the rows or the recipe, and then the fixes.

Syntax trees go in and come out: nothing here imports a framework or runs any code. Start at
`call.convert_call`, `nested.convert_code`, and `samples.sample_conversion`.
"""
