redis.call('LPUSHX', KEYS[1], ARGV[1])
return redis.call('LTRIM', KEYS[1], 0, ARGV[2])
