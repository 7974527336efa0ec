-- Schema 0001, dumped from SQLite: a lobby, a match in its second game, and a finished game.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE entries (
	room_id VARCHAR(20) NOT NULL, 
	number INTEGER NOT NULL, 
	kind VARCHAR(16) NOT NULL, 
	seat INTEGER, 
	text TEXT NOT NULL, 
	PRIMARY KEY (room_id, number), 
	FOREIGN KEY(room_id) REFERENCES rooms (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',0,'table',NULL,'Deadhand record 1
game: lawn
players: 2
match: 3

deal 1
seed: 250503366374252551150272610823742621296
option claims: after-play
option specials: false
option first: 0
option claim_on_pass: false
option draw_after_plantern: true
deck troop 1: O6 B2 G3 G4 O8 O3 G7 P8 O5 P7 Y3 P3 B5 B4 Y7 P9
deck troop 1: B10 A10 B3 A2 P6 P4 G10 A1 Y8 G5 B9 G6 B8 A3 P1 P5
deck troop 1: B1 P2 G1 Y2 Y1 Y9 A4 O9 G9 O1 O7 P10 B7 G8 A5 O10
deck troop 1: A6 B6 Y4 O2 A7 Y6 Y10 O4 A8 A9 G2 Y5

end
');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',1,'move',0,'play G3 1');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',2,'undo',0,'0');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',3,'move',0,'play G3 1');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',4,'move',0,'draw troop');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',5,'resign',1,'');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',6,'deal',NULL,'Deadhand record 1
game: lawn
players: 2

deal 1
seed: 175982445084614542544770105177776245270
option claims: after-play
option specials: false
option first: 0
option claim_on_pass: false
option draw_after_plantern: true
deck troop 1: G6 G9 Y1 B4 G8 O9 Y10 B5 P1 Y9 P9 Y2 A5 A8 Y5 B10
deck troop 1: B9 P5 P8 B8 G4 Y6 Y8 G1 B6 O1 P3 G7 O7 P10 B3 B7
deck troop 1: A9 O5 A2 O2 G3 A4 P2 A1 A10 A6 A3 O8 Y7 P6 G10 B1
deck troop 1: A7 P4 Y4 B2 G5 O4 O6 O10 O3 P7 Y3 G2

end
');
INSERT INTO "entries" VALUES('3f4594638a82f806c95f',7,'move',0,'play G6 1');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',0,'table',NULL,'Deadhand record 1
game: troublez
players: 2

deal 1
seed: 76861026286275787210934886443309869494
option colours: once-per-row
option final_hordes: false
option first: 0
option deck: R1=4 R2=4 R3=4 R4=4 R5=4 G1=4 G2=4 G3=4 G4=4 G5=4
option deck: B1=4 B2=4 B3=4 B4=4 B5=4 BARRICADE=6 AXE=7 NET=5
option deck: SHOTGUN=5
deck main 1: R3 G1 G3 B3 B1 B5 G5 G5 B3 R1 SHOTGUN R3 B5
deck main 1: BARRICADE R4 B3 AXE B5 NET SHOTGUN R1 R5 B4 R2 AXE
deck main 1: BARRICADE G1 SHOTGUN AXE R1 B4 G4 R4 G4 BARRICADE
deck main 1: B4 R3 SHOTGUN G1 BARRICADE B1 G5 R4 G2 AXE R2 NET
deck main 1: G4 B3 AXE R2 BARRICADE G3 B2 R3 G4 G3 G2 R5 B2 B1
deck main 1: SHOTGUN NET R4 R1 G5 R5 B2 G2 B1 BARRICADE B5 G1 R5
deck main 1: NET AXE NET B2 B4 AXE G3 G2 R2

end
');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',1,'move',0,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',2,'move',0,'place 1');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',3,'move',0,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',4,'move',0,'place 2');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',5,'move',0,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',6,'move',0,'place 3');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',7,'move',0,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',8,'move',0,'place 2');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',9,'move',0,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',10,'move',1,'take 2');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',11,'move',1,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',12,'move',1,'place 1');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',13,'move',1,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',14,'move',1,'place 2');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',15,'move',1,'flip');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',16,'move',1,'place 3');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',17,'move',1,'take 1');
INSERT INTO "entries" VALUES('5f9df89d398cc0276502',18,'resign',0,'');
CREATE TABLE presence (
	room_id VARCHAR(20) NOT NULL, 
	process_id VARCHAR(20) NOT NULL, 
	seats INTEGER NOT NULL, 
	spectators INTEGER NOT NULL, 
	PRIMARY KEY (room_id, process_id), 
	FOREIGN KEY(process_id) REFERENCES processes (id) ON DELETE CASCADE
);
CREATE TABLE processes (
	id VARCHAR(20) NOT NULL, 
	beat DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE rooms (
	id VARCHAR(20) NOT NULL, 
	code VARCHAR(6) NOT NULL, 
	revision INTEGER NOT NULL, 
	header TEXT NOT NULL, 
	updated DOUBLE NOT NULL, 
	local BOOLEAN NOT NULL, 
	listed_at DOUBLE, 
	deadline DOUBLE, 
	lease DOUBLE, 
	PRIMARY KEY (id), 
	UNIQUE (code)
);
INSERT INTO "rooms" VALUES('4149eb4bf45eaeb24ed8','AAAAAA',1,'{"id":"4149eb4bf45eaeb24ed8","code":"AAAAAA","game":"troublez","options":{"colours":"once-per-row","final_hordes":false,"first":0,"deck":{"R1":4,"R2":4,"R3":4,"R4":4,"R5":4,"G1":4,"G2":4,"G3":4,"G4":4,"G5":4,"B1":4,"B2":4,"B3":4,"B4":4,"B5":4,"BARRICADE":6,"AXE":7,"NET":5,"SHOTGUN":5}},"chairs":[{"kind":"human","name":"Ann","keys":["7cfb904bddf9f8c70267490fefad9cbbfab00a9324704eb33dac6bf8c15d95a7"]},{"kind":"human","name":null,"keys":[]}],"games":1,"control":null,"listed":true,"hints":false,"local":false,"host":0,"keepers":[],"offer":null,"rematch":null,"clocks":null,"progress":{"status":"lobby","to_act":null,"game_index":0,"sheet":[],"totals":[],"winners":[]},"notice":{"code":"server.notice.sat","args":{"seat":0}},"revision":1,"entries":0,"size":0,"epoch":0,"created":1798167704.0157022,"updated":1798167704.0770645}',1.79816770407706451413e+09,0,1.79816770407706451413e+09,NULL,NULL);
INSERT INTO "rooms" VALUES('3f4594638a82f806c95f','BBBBBB',12,'{"id":"3f4594638a82f806c95f","code":"BBBBBB","game":"lawn","options":{"claims":"after-play","specials":false,"first":0,"claim_on_pass":false,"draw_after_plantern":true},"chairs":[{"kind":"human","name":"Ann","keys":["6f9b87f9653b08c385b62194e862255275a6668b3ad600123122238e9f73b5bb"]},{"kind":"human","name":"Bo","keys":["45da9173de4f9a455304d2f37c1bd994419ea01b59b8fc9af3fef5b98eaedcbc"]}],"games":3,"control":{"seconds":3000,"increment":5,"per_turn":false},"listed":false,"hints":false,"local":false,"host":0,"keepers":[],"offer":{"kind":"undo","by":0,"agreed":[0]},"rematch":null,"clocks":{"left":[3000.0,3000.0],"running":0,"since":1.0721733570098877},"progress":{"status":"playing","to_act":0,"game_index":1,"sheet":[[5,0]],"totals":[5,0],"winners":[]},"notice":null,"revision":12,"entries":8,"size":1016,"epoch":3,"created":1798167704.1077535,"updated":1798167704.532009}',1.79816770453200888636e+09,0,NULL,3001.07217335701,NULL);
INSERT INTO "rooms" VALUES('5f9df89d398cc0276502','CCCCCC',19,'{"id":"5f9df89d398cc0276502","code":"CCCCCC","game":"troublez","options":{"colours":"once-per-row","final_hordes":false,"first":0,"deck":{"R1":4,"R2":4,"R3":4,"R4":4,"R5":4,"G1":4,"G2":4,"G3":4,"G4":4,"G5":4,"B1":4,"B2":4,"B3":4,"B4":4,"B5":4,"BARRICADE":6,"AXE":7,"NET":5,"SHOTGUN":5}},"chairs":[{"kind":"human","name":"Аня","keys":["5de42c6d179b4f0dcc161e63a6bbcfac412aa3b694669b949dafd7e3251c8c0e"]},{"kind":"easy","name":null,"keys":[]}],"games":1,"control":null,"listed":false,"hints":false,"local":false,"host":0,"keepers":[],"offer":null,"rematch":null,"clocks":null,"progress":{"status":"over","to_act":null,"game_index":0,"sheet":[[0,3]],"totals":[0,3],"winners":[1]},"notice":null,"revision":19,"entries":19,"size":913,"epoch":1,"created":1798167704.5515904,"updated":1798167705.407854}',1.79816770540785408017e+09,0,NULL,NULL,NULL);
CREATE TABLE uptime (
	id INTEGER NOT NULL, 
	seconds DOUBLE NOT NULL, 
	beat DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "uptime" VALUES(1,2.080898284912109375e+00,1.79816770541804242132e+09);
CREATE INDEX rooms_by_update ON rooms (local, updated);
CREATE INDEX rooms_by_listed_at ON rooms (listed_at) WHERE listed_at IS NOT NULL;
CREATE INDEX rooms_by_deadline ON rooms (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX rooms_by_lease ON rooms (lease) WHERE lease IS NOT NULL;
COMMIT;
