from support.settings import running_mock as running_mock
