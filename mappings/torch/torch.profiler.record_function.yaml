api: torch.profiler.record_function
description:
  zh: 给一段代码起名，让它出现在性能记录里。
  en: Names a block of code so that it shows in the profile.
signature: (name, args=None)
paddle:
  api: paddle.profiler.RecordEvent
  signature: (name, event_type=TracerEventType.PythonUserDefined)
params:
  - torch: name
    paddle: name
    note:
      zh: 这段代码在记录中的名字。
      en: The block's name in the profile.
  - torch: args
    action: drop
    note:
      zh: 附在事件上的说明文字。
      en: Text to attach to the event.
  - paddle: event_type
    note:
      zh: 事件的类别。
      en: The kind of event.
examples:
  - setup: x = torch.ones(4, 4)
    torch: |-
      with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as prof:
          with torch.profiler.record_function('my_block'):
              y = x @ x
      prof.export_chrome_trace('trace.json')
      with open('trace.json') as trace:
          result = 'my_block' in trace.read()
    paddle: |-
      with paddle.profiler.Profiler(targets=[paddle.profiler.ProfilerTarget.CPU], on_trace_ready=lambda _: None) as prof:
          with paddle.profiler.RecordEvent('my_block'):
              y = x @ x
      prof.export('trace.json', format='json')
      with open('trace.json') as trace:
          result = 'my_block' in trace.read()
