api: torch.autograd.profiler.profile.export_chrome_trace
description:
  zh: 把采集结果写成 Chrome 能查看的 JSON 文件。
  en: Writes the profile as a JSON file for Chrome's trace viewer.
signature: (path, metadata=None, use_python_export=False, cuda_graph_annotations=None, graph_lanes='none', default_stream=7)
examples:
  - note:
      zh: Paddle 默认在采集结束时自动导出；传入什么也不做的 `on_trace_ready`，再用 `export` 写到指定的文件。最后两行只是读回文件。
      en: By default Paddle exports when profiling ends. Pass an `on_trace_ready` that does nothing, then write the chosen file with `export`. The last two lines only read the file back.
    setup: x = torch.ones(4, 4)
    torch: |-
      with torch.autograd.profiler.profile() as prof:
          y = torch.matmul(x, x)
      prof.export_chrome_trace('trace.json')
      with open('trace.json') as trace:
          result = 'matmul' in trace.read()
    paddle: |-
      with paddle.profiler.Profiler(targets=[paddle.profiler.ProfilerTarget.CPU], on_trace_ready=lambda _: None) as prof:
          y = paddle.matmul(x, x)
      prof.export('trace.json', format='json')
      with open('trace.json') as trace:
          result = 'matmul' in trace.read()
alternatives:
  - api: paddle.profiler.export_chrome_tracing
    note:
      zh: 返回传给 `on_trace_ready` 的回调，参数是目录而不是文件。
      en: Returns a callback for `on_trace_ready`, and takes a folder rather than a file.
